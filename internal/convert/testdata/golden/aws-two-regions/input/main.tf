provider "aws" {
  region = "eu-west-1"
}

provider "aws" {
  alias  = "us"
  region = "us-east-1"
}

provider "aws" {
  alias  = "same"
  region = "eu-west-1"
}

module "alerts" {
  source    = "./alerts"
  providers = { aws = aws.us }
}

resource "aws_ssm_parameter" "topic" {
  name  = "/alerts/topic"
  type  = "String"
  value = module.alerts.arn
}

resource "aws_sqs_queue" "local" {
  provider = aws.same

  name = "local"
}
