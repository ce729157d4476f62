resource "aws_key_pair" "it" {
  key_name   = local.name
  public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f operator\n"
  tags       = local.tags
}

resource "aws_key_pair" "it_prefix" {
  key_name_prefix = "operators-" # needed
  public_key      = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f operator\n"
}
