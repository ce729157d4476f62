resource "aws_alb_target_group_attachment" "it" {
  target_group_arn  = aws_alb_target_group.main.arn
  target_id         = "10.8.0.20"
  port              = 8081
  availability_zone = "all"
}

resource "aws_alb_target_group" "main" {
  port        = 8080
  protocol    = "HTTP"
  target_type = "ip"
  vpc_id      = aws_vpc.main.id
}
