resource "aws_vpc_ipam" "it" {
  description        = "Addresses"
  enable_private_gua = true
  metered_account    = "resource-owner"
  tier               = "free"
  cascade            = true
  operating_regions {
    region_name = "us-east-1"
  }
  tags = local.tags
}
