resource "aws_route53_zone" "it" {
  name    = "${local.name}.Example.com."
  comment = "The shop's public names"
  tags    = local.tags
}

resource "aws_route53_zone" "it_private" {
  name = "${local.name}.internal"
  vpc { # needed
    vpc_id = aws_vpc.main.id
  }
}
