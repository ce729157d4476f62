resource "aws_ram_resource_share" "network" {
  name                      = "network"
  allow_external_principals = true
  permission_arns           = ["arn:aws:ram::aws:permission/AWSRAMDefaultPermissionSubnet"]
  tags                      = { team = "platform" }
}

resource "aws_ram_resource_share" "plain" {
  name = "plain"
}

resource "aws_ram_principal_association" "prod" {
  resource_share_arn = aws_ram_resource_share.network.arn
  principal          = "111122223333"
}

resource "aws_ram_resource_association" "subnet" {
  resource_share_arn = aws_ram_resource_share.network.id
  resource_arn       = "arn:aws:ec2:us-east-1:444455556666:subnet/subnet-12345678"
}
