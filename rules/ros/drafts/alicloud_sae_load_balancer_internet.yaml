Version: 1
Draft: true
ResourceType: {From: alicloud_sae_load_balancer_internet, To: ALIYUN::SAE::SlbBinding}
Properties:
  app_id: AppId
  internet_slb_id: InternetSlbId
# Unmapped: internet
