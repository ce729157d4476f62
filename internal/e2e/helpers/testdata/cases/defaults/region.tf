resource "aws_default_vpc" "main" {
  enable_dns_hostnames = false
}

resource "aws_default_subnet" "a" {
  availability_zone       = "us-east-1a"
  map_public_ip_on_launch = false
  depends_on              = [aws_default_vpc.main]
}

resource "aws_default_security_group" "main" {
  depends_on = [aws_default_vpc.main]
}

output "vpc" { value = aws_default_vpc.main.id }
output "group" { value = aws_default_vpc.main.default_security_group_id }
output "subnet" { value = aws_default_subnet.a.id }
