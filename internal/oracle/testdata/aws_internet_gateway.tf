resource "aws_internet_gateway" "it" {
  vpc_id = aws_vpc.main.id
  tags   = local.tags
}
