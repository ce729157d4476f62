provider "aws" {
  region = "eu-west-1"
}

locals {
  cells = setproduct(range(1000), range(1000), range(1000))
}

resource "aws_sns_topic" "grid" {
  name = "grid-${length(local.cells)}"
}
