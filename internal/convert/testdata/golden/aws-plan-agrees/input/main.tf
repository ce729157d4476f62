provider "aws" {
  region = "eu-west-1"
}

variable "size" {
  type = string
}

data "aws_ami" "base" {
  owners = ["self"]
}

resource "aws_instance" "app" {
  ami           = data.aws_ami.base.id
  instance_type = var.size
}
