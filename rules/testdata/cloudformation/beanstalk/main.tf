provider "aws" { region = "us-east-1" }

resource "aws_elastic_beanstalk_environment" "main" {
  application         = "example"
  cname_prefix        = "example"
  description         = "example"
  name                = "example"
  solution_stack_name = "64bit Amazon Linux 2023 v4.3.0 running Docker"
  tags                = { team = "web" }
  version_label       = "example"
  setting {
    name      = "MinSize"
    namespace = "aws:autoscaling:asg"
    resource  = "example"
    value     = "1"
  }
}

resource "aws_elastic_beanstalk_environment" "worker" {
  application  = "example"
  name         = "worker"
  platform_arn = "arn:aws:elasticbeanstalk:us-east-1::platform/Docker/4.3.0"
  tier         = "Worker"
}

resource "aws_elastic_beanstalk_environment" "saved" {
  application   = "example"
  name          = "saved"
  template_name = "base"
}

output "arn" { value = aws_elastic_beanstalk_environment.main.arn }
