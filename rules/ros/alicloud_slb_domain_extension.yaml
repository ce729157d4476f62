Version: 1
ResourceType: {From: alicloud_slb_domain_extension, To: ALIYUN::SLB::DomainExtension}
Properties:
  load_balancer_id: LoadBalancerId
  frontend_port: ListenerPort
  domain: Domain
  server_certificate_id: ServerCertificateId
  delete_protection_validation: {Harmless: it only makes Terraform refuse to delete this from a protected load balancer}
Attributes:
  id: DomainExtensionId
