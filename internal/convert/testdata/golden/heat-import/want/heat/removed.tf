# Makes Terraform forget what the stack has taken over. Nothing is destroyed.
