provider "aws" {
  region = "eu-west-1"
}

variable "team" {
  default = "web"
}

resource "aws_sqs_queue" "jobs" {
  name = "${var.team}-jobs"
}

resource "aws_ssm_parameter" "hashed" {
  name  = "/jobs/hash"
  type  = "String"
  value = md5(aws_sqs_queue.jobs.arn)
}

resource "aws_ami_copy" "base" {
  name              = "base"
  source_ami_id     = "ami-0123456789abcdef0"
  source_ami_region = "us-east-1"
}

resource "aws_instance" "app" {
  ami           = aws_ami_copy.base.id
  instance_type = "t3.small"
}
