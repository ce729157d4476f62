resource "aws_ec2_managed_prefix_list" "it" {
  name           = local.name
  address_family = "IPv4"
  max_entries    = 12
  entry {
    cidr        = "10.8.0.0/16"
    description = "Offices"
  }
  tags = local.tags
}
