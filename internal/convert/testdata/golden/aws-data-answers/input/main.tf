provider "aws" {
  region = "eu-west-1"
}

data "aws_availability_zones" "up" {}

data "terraform_remote_state" "network" {
  backend = "local"
  config  = { path = "../network/terraform.tfstate" }
}

resource "aws_subnet" "app" {
  count = length(data.aws_availability_zones.up.names)

  vpc_id            = data.terraform_remote_state.network.outputs.vpc_id
  cidr_block        = "10.0.${count.index}.0/24"
  availability_zone = data.aws_availability_zones.up.names[count.index]
}
