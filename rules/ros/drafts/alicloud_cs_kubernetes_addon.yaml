Version: 1
Draft: true
ResourceType: {From: alicloud_cs_kubernetes_addon, To: ALIYUN::CS::ClusterAddons}
Properties:
  cluster_id: ClusterId
# Unmapped: cleanup_cloud_resources, config, name, version
