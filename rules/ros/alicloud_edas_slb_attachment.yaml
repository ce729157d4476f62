Version: 1
ResourceType: {From: alicloud_edas_slb_attachment}
Unsupported: ROS binds load balancers only to EDAS applications in Kubernetes clusters
