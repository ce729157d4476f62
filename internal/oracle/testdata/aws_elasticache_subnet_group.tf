resource "aws_elasticache_subnet_group" "it" {
  name        = "Cache-${local.name}"
  description = "Private subnets"
  subnet_ids  = [aws_subnet.a.id, aws_subnet.b.id]
  tags        = local.tags
}

# The emulator cannot find a group by its name in lower case, so only this one has a state.
resource "aws_elasticache_subnet_group" "it_lower" {
  name       = local.name
  subnet_ids = [aws_subnet.a.id, aws_subnet.b.id]
}
