provider "aws" {
  default_tags {
    tags = { Team = "shop", Name = "any" }
  }
}

variable "image" { type = string }

resource "aws_instance" "web" {
  ami           = var.image
  instance_type = "t3.micro"
  root_block_device {
    tags = { Name = "root" }
  }
}
