# The commands `models` and `bench`, and why a network did not load.

help-models = List, download and add stronger networks
help-models-list = Show the networks that are installed and those that can be downloaded
help-models-get = Download a network from its publisher and install it
help-models-get-name = A name from “dvaoka models list”, such as b10c128
help-models-get-from = The address of a folder to download from in place of the publisher’s
help-models-add = Check a KataGo network’s file and install a copy
help-models-add-file = A .bin.gz or .txt.gz file, or - for standard input
help-models-add-name = What to call it; by default, the file’s name
help-models-use = Choose the network for the app’s analysis, reviews and counts
help-models-use-name = An installed network’s name, or built-in
help-models-remove = Delete an installed network
help-models-remove-name = The network’s name
help-bench = Measure how fast this computer thinks
help-bench-model = A network’s name or file; by default, the built-in one
help-bench-threads = Threads for the search; by default, one for each core
help-bench-seconds = How long each of the four measurements takes; by default, 1
help-bench-kernel = avx512, avx2, neon, portable or reference; by default, the fastest that runs here
help-bench-precision = exact (32-bit floats) or fast (16-bit integers, the default)
help-bench-json = Print the results as JSON

networks-default = Unless --model names another, Dvaoka uses its own small network, “{ $name }”.
networks-installed-in = Installed in { $folder }:
networks-downloadable = To download, with “dvaoka models get NAME”:
networks-megabytes = { $count } MB
networks-about-b6c96 = Small and fast, on any computer.
networks-about-b10c128 = Stronger, and the best choice for most laptops.
networks-about-b28c512nbt = The strongest, but slow. It needs 2 GB of memory.

networks-downloading = Downloading { $size } from { $url }
networks-installed = The network { $name } is installed. To use it, add --model { $name } to a command.
networks-already-installed = The network { $name } is already installed.
networks-chosen = The app analyses, reviews and counts with the network { $name }.
networks-removed = The network { $name } is removed.

networks-bad-url = Give an address that starts with https:// or http://.
networks-bad-name = A name is made of letters, digits, hyphens, underscores and dots, starts with a letter or a digit, and is not reserved, as b6c96 is.
networks-needs-name = This network needs a name. Give one with --name.
networks-name-taken = Another network is already called { $name }. Give this one a different name with --name, or run “dvaoka models remove { $name }” first.
networks-not-published = There is no network “{ $name }” to download. Choose one of: { $names }. If you have its file, use “dvaoka models add FILE”.
networks-built-in-stays = The built-in network is part of the program and cannot be removed.
networks-not-downloaded = The network { $name } is not installed. You can download it with “dvaoka models get { $name }”.
networks-unknown = No network called “{ $name }” is installed. “dvaoka models list” shows the names.

networks-unreachable = Could not connect to { $url } ({ $cause }). Check your internet connection.
networks-refused = The server answered with error { $status } for { $url }. Nothing was installed.
networks-broken-off = The download from { $url } broke off. Nothing was installed; try again.
networks-wrong-hash = The file at { $url } is not the expected network: its checksum differs. Nothing was installed.
networks-wrong-download = What arrived is not the expected network: its checksum differs. Nothing was installed; try again.
networks-not-stored = The network could not be stored ({ $cause }). Nothing has changed.

networks-not-a-network = { $file } is not a KataGo network. Such files usually end in .bin.gz or .txt.gz.
networks-truncated = { $file } is cut short, perhaps by an unfinished download. Download it again.
networks-damaged = { $file } is damaged and cannot be unpacked. Download it again.
networks-malformed = { $file } is damaged: its layer “{ $layer }” is not valid.
networks-newer = { $file } is too new: it has format version { $version }, and Dvaoka reads versions { $oldest } to { $newest }.
networks-older = { $file } is too old: it has format version { $version }, and Dvaoka reads versions { $oldest } to { $newest }.
networks-too-large = The network in { $file } is too large: “{ $layer }” has a size of { $size }, and the limit is { $limit }.
networks-unsupported = The network in { $file } turns on a setting that Dvaoka does not know. Choose another network, or look for a newer Dvaoka.
networks-unknown-block = The network in { $file } has a kind of block that Dvaoka does not know: “{ $feature }”. Choose another network, or look for a newer Dvaoka.
networks-unknown-activation = The network in { $file } has an activation function that Dvaoka does not know: “{ $feature }”. Choose another network, or look for a newer Dvaoka.
networks-unknown-normalisation = The network in { $file } has a kind of normalisation that Dvaoka does not know. Choose another network, or look for a newer Dvaoka.
networks-dilation = The network in { $file } has convolutions that skip points (dilated ones), which Dvaoka does not support. Choose another network.
networks-large-convolution = The network in { $file } has a convolution larger than 3×3 after its first layer, which Dvaoka does not support. Choose another network.
networks-ungated = The network in { $file } is a transformer whose feed-forward blocks have no gate (SwiGLU), which Dvaoka does not support. Choose another network.
networks-human-style = { $file } is a network that imitates human players, which Dvaoka does not support. Choose one of KataGo’s ordinary networks.

networks-bad-kernel = This processor can run these: { $choices }.
networks-bench-network = Network { $name }, with { $kernel } instructions
networks-bench-speed = { $size }×{ $size }, positions a second: { $evaluations } evaluated on one thread, { $visits } searched on { $threads ->
        [one] { $threads } thread
       *[other] { $threads } threads
    }
networks-bench-signature = Search signature: { $signature }
