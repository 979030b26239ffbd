open-title = Shared with Dvaoka
open-file = Open { $name }
open-text = Open the text
open-nothing = Nothing has arrived. Save the file on this device, then open it in the library.
open-lost = The file could not be received. Check the free space on this device, or open the file in the library.
