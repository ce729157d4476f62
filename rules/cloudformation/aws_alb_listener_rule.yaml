Version: 1
ResourceType: {From: aws_alb_listener_rule}
Like: aws_lb_listener_rule
