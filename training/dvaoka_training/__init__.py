"""Makes the built-in network by distilling two of KataGo's."""
