Version: 1
ResourceType: {From: aws_alb_listener_certificate}
Like: aws_lb_listener_certificate
