provider "aws" {
  region = "eu-west-1"
}

resource "github_repository" "app" {
  name = "app"
}

resource "aws_ami_copy" "base" {
  name              = "base"
  source_ami_id     = "ami-0123456789abcdef0"
  source_ami_region = "us-east-1"
}

resource "aws_instance" "ci" {
  ami           = aws_ami_copy.base.id
  instance_type = "t3.small"
  tags          = { Repo = github_repository.app.html_url }
}

output "image" {
  value = aws_ami_copy.base.id
}
