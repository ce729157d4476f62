variable "subnet" { type = string }

provider "aws" {
  default_tags {
    tags = { Team = "web", Old = "" }
  }
}

resource "aws_iam_policy" "read" {
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
  tags   = { Team = "shop" }
}

resource "aws_iam_instance_profile" "web" {
  role = "web"
}

resource "aws_ec2_tag" "role" {
  resource_id = var.subnet
  key         = "role"
  value       = "elb"
}
