resource "aws_route_table_association" "it" {
  route_table_id = aws_route_table.main.id
  subnet_id      = aws_subnet.a.id # needed
}

resource "aws_route_table_association" "it_gateway" {
  route_table_id = aws_route_table.main.id
  gateway_id     = aws_internet_gateway.main.id # needed
}

resource "aws_route_table" "main" {
  vpc_id = aws_vpc.main.id
}
