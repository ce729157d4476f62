variable "listener" {}

resource "aws_lb_listener_rule" "first" {
  listener_arn = var.listener

  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      status_code  = "200"
    }
  }
  condition {
    path_pattern {
      values = ["/first"]
    }
  }
}

resource "aws_lb_listener_rule" "second" {
  listener_arn = var.listener

  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      status_code  = "200"
    }
  }
  condition {
    path_pattern {
      values = ["/second"]
    }
  }
}
