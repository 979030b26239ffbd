"""Makes the built-in network by distilling one of KataGo's."""
