Version: 1
ResourceType: {From: aws_lb_listener_certificate, To: AWS::ElasticLoadBalancingV2::ListenerCertificate}
Properties:
  listener_arn: ListenerArn
  certificate_arn: {To: Certificates, Value: '[{CertificateArn = value}]'}
Attributes:
  id: {Value: '"${self.listener_arn}_${self.certificate_arn}"'}
