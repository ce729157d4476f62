zone = "from-tfvars"
cost = "from-tfvars"
