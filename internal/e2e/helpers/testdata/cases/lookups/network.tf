variable "tier" {
  default = "web"
}

data "aws_vpc" "main" {
  tags = { Name = "main" }
}

data "aws_vpc" "default" {
  default = true
}

data "aws_subnets" "tier" {
  tags = { Tier = var.tier }
  filter {
    name   = "vpc-id"
    values = [data.aws_vpc.main.id]
  }
}

data "aws_subnet" "first" {
  vpc_id     = data.aws_vpc.main.id
  cidr_block = "10.1.0.0/24"
}

data "aws_security_group" "web" {
  name   = "web"
  vpc_id = data.aws_vpc.main.id
}

data "aws_route_tables" "all" {
  vpc_id = data.aws_vpc.main.id
}

data "aws_availability_zones" "some" {
  exclude_names = ["us-east-1a", "us-east-1d", "us-east-1e", "us-east-1f"]
}

data "aws_ami" "base" {
  owners      = ["self"]
  name_regex  = "^base-\\d+$"
  most_recent = true
}

resource "aws_instance" "web" {
  ami           = data.aws_ami.base.id
  instance_type = "t3.micro"
  subnet_id     = element(data.aws_subnets.tier.ids, 2)
  root_block_device {
    volume_size = 40
  }
}

output "vpc" { value = "${data.aws_vpc.main.arn} ${data.aws_vpc.main.cidr_block} ${data.aws_vpc.main.enable_dns_support}" }
output "tables" { value = "${data.aws_vpc.main.main_route_table_id} ${join(" ", data.aws_route_tables.all.ids)}" }
output "default" { value = data.aws_vpc.default.cidr_block }
output "subnets" { value = join(" ", data.aws_subnets.tier.ids) }
output "zone" { value = data.aws_subnet.first.availability_zone }
output "group" { value = data.aws_security_group.web.id }
output "zones" { value = join(" ", data.aws_availability_zones.some.names) }
