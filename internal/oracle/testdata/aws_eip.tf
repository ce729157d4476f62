resource "aws_eip" "it" {
  domain               = "vpc"
  network_border_group = "us-east-1"
  public_ipv4_pool     = "amazon"
  tags                 = local.tags
}

resource "aws_eip" "it_interface" {
  network_interface         = aws_network_interface.main.id # needed
  associate_with_private_ip = "10.0.1.30"
}

resource "aws_network_interface" "main" {
  subnet_id   = aws_subnet.a.id
  private_ips = ["10.0.1.30"]
}
