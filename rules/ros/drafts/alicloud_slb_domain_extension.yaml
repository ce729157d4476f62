Version: 1
Draft: true
ResourceType: {From: alicloud_slb_domain_extension, To: ALIYUN::SLB::DomainExtension}
Properties:
  domain: Domain
  load_balancer_id: LoadBalancerId
  server_certificate_id: ServerCertificateId
# Unmapped: delete_protection_validation, frontend_port
