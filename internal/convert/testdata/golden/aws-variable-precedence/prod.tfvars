stage = "from-file"
owner = "from-file"
