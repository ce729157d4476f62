Version: 1
Draft: true
ResourceType: {From: aws_lb_listener_certificate, To: AWS::ElasticLoadBalancingV2::ListenerCertificate}
Properties:
  listener_arn: ListenerArn
# Unmapped: certificate_arn
