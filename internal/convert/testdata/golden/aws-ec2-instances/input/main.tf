variable "size" {
  type = string
}

variable "exposed" {
  type    = bool
  default = true
}

locals {
  image = "ami-0a1b2c3d"
}

resource "aws_vpc" "site" {
  cidr_block           = "172.16.0.0/16"
  enable_dns_hostnames = true
}

resource "aws_subnet" "front" {
  vpc_id                  = aws_vpc.site.id
  cidr_block              = "172.16.1.0/24"
  map_public_ip_on_launch = true
}

resource "aws_subnet" "back" {
  vpc_id     = aws_vpc.site.id
  cidr_block = "172.16.2.0/24"
}

# It surely has a public address and name.
resource "aws_instance" "web" {
  ami           = local.image
  instance_type = "t4g.small"
  subnet_id     = aws_subnet.front.id
  credit_specification {
    cpu_credits = "standard"
  }
}

# It surely has none, and its type has no credits.
resource "aws_instance" "trainer" {
  ami           = local.image
  instance_type = "trn1.2xlarge"
  subnet_id     = aws_subnet.back.id
  credit_specification {
    cpu_credits = "unlimited"
  }
}

# Neither its type nor its subnet's setting is known.
resource "aws_instance" "guest" {
  ami           = local.image
  instance_type = var.size
  subnet_id     = "subnet-0a1b2c3d"
  credit_specification {
    cpu_credits = "standard"
  }
}

resource "aws_instance" "bastion" {
  ami                         = local.image
  instance_type               = "t3.nano"
  subnet_id                   = aws_subnet.back.id
  associate_public_ip_address = var.exposed
}

resource "aws_launch_template" "guarded" {
  image_id                = local.image
  disable_api_termination = true
  ebs_optimized           = true
  monitoring {
    enabled = true
  }
}

resource "aws_instance" "copy" {
  instance_type = "t3a.small"
  ebs_optimized = true
  launch_template {
    id = aws_launch_template.guarded.id
  }
}

output "web" { value = "${aws_instance.web.public_ip} ${aws_instance.web.public_dns}" }
output "trainer" { value = "[${aws_instance.trainer.public_ip}] [${aws_instance.trainer.public_dns}]" }
output "guest" { value = aws_instance.guest.public_ip }
output "bastion" { value = aws_instance.bastion.public_ip }

data "aws_subnet" "shared" {
  id = "subnet-1a1b2c3d"
}

# A subnet that is looked up may give out addresses.
resource "aws_instance" "tenant" {
  ami           = local.image
  instance_type = "t3.nano"
  subnet_id     = data.aws_subnet.shared.id
}

output "tenant" { value = aws_instance.tenant.public_ip }
