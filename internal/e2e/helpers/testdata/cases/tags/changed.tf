variable "subnet" { type = string }

resource "aws_iam_policy" "read" {
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
  tags   = { Team = "bank" }
}

resource "aws_iam_instance_profile" "web" {
  role = "web"
}

resource "aws_ec2_tag" "role" {
  resource_id = var.subnet
  key         = "tier"
  value       = ""
}
