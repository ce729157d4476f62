variable "team" {
  default = "payments"
}

provider "aws" {
  region = "eu-west-1"

  default_tags {
    tags = { Team = var.team, Tier = "standard" }
  }
}

resource "aws_sqs_queue" "plain" {
  name = "plain"
}

resource "aws_ssm_parameter" "tier" {
  name  = "/tier"
  type  = "String"
  value = "gold"
  tags  = { Tier = "gold" }
}

resource "aws_iam_policy" "list" {
  name = "list"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sqs:ListQueues", Resource = "*" }]
  })
}
