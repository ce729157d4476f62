variable "listener" {}

resource "aws_lb_listener_rule" "early" {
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
      values = ["/early"]
    }
  }
}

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

resource "aws_lb_listener_rule" "late" {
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
      values = ["/late"]
    }
  }
}

resource "aws_lb_listener_rule" "fixed" {
  listener_arn = var.listener
  priority     = 20
  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      status_code  = "200"
    }
  }
  condition {
    path_pattern {
      values = ["/fixed"]
    }
  }
}
