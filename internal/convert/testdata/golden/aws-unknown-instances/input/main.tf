provider "aws" {
  region = "eu-west-1"
}

data "aws_subnets" "all" {}

resource "aws_network_interface" "probe" {
  for_each = toset(data.aws_subnets.all.ids)

  subnet_id = each.value
}

resource "aws_sns_topic" "probed" {
  name = "probed"

  depends_on = [aws_network_interface.probe]
}

output "probes" {
  value = values(aws_network_interface.probe)[*].id
}
