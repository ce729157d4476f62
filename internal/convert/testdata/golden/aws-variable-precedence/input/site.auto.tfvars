cost  = "from-auto"
stage = "from-auto"
