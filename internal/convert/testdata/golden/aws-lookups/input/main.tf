provider "aws" {
  region = "eu-west-1"
}

data "aws_vpc" "shared" {
  tags = { Name = "shared" }
}

data "aws_availability_zones" "up" {
  state = "available"
}

data "aws_ami" "base" {
  most_recent = true
  owners      = ["self"]
}

data "aws_ssm_parameter" "linux" {
  name = "/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64"
}

resource "aws_subnet" "app" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.0.8.0/24"
  availability_zone = data.aws_availability_zones.up.names[0]
}

resource "aws_instance" "app" {
  ami           = data.aws_ami.base.id
  instance_type = "t3.small"
  subnet_id     = aws_subnet.app.id
}

resource "aws_instance" "bastion" {
  ami           = data.aws_ssm_parameter.linux.value
  instance_type = "t3.nano"
}
