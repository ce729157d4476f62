Version: 1
Draft: true
ResourceType: {From: alicloud_sae_load_balancer_intranet, To: ALIYUN::SAE::SlbBinding}
Properties:
  app_id: AppId
  intranet_slb_id: IntranetSlbId
# Unmapped: intranet
