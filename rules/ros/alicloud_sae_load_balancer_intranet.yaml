Version: 1
ResourceType: {From: alicloud_sae_load_balancer_intranet, To: ALIYUN::SAE::SlbBinding}
Properties:
  app_id: AppId
  intranet_slb_id: IntranetSlbId
  intranet:
    To: Intranet
    Value: >-
      jsonencode([for l in value : {for k, v in
      {port = l.port, targetPort = l.target_port, protocol = l.protocol, httpsCertId = l.https_cert_id} : k => v if given(v)}])
Attributes:
  id: AppId
