resource "aws_db_subnet_group" "it" {
  name        = local.name
  description = "Private subnets"
  subnet_ids  = [aws_subnet.a.id, aws_subnet.b.id]
  tags        = local.tags
}
