provider "aws" {
  region = "eu-west-1"
}

variable "tier" {
  default = "from-default"
}

variable "zone" {
  default = "from-default"
}

variable "cost" {
  default = "from-default"
}

variable "stage" {
  default = "from-default"
}

variable "owner" {
  default = "from-default"
}

resource "aws_sns_topic" "news" {
  name = "news-${terraform.workspace}"
  tags = {
    Tier  = var.tier
    Zone  = var.zone
    Cost  = var.cost
    Stage = var.stage
    Owner = var.owner
  }
}
