Version: 1
ResourceType: {From: aws_alb_listener}
Like: aws_lb_listener
