Version: 1
Draft: true
ResourceType: {From: alicloud_alb_listener_additional_certificate_attachment, To: ALIYUN::ALB::AdditionalCertificateAssociation}
Properties:
  listener_id: ListenerId
# Unmapped: certificate_id
