ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  CanaryWeight:
    Type: Number
    Default: 5
Resources:
  AlbServerGroupShopNVHNMAEZGM:
    Type: ALIYUN::ALB::ServerGroup
    Properties:
      HealthCheckConfig:
        HealthCheckEnabled: true
      Protocol: HTTP
      Scheduler: Wrr
      ServerGroupName: shop
      ServerGroupType: Instance
      VpcId: vpc-shop
  AlbServerGroupShopServersUMMUHQVDPC:
    Type: ALIYUN::ALB::BackendServerAttachment
    Properties:
      ServerGroupId:
        Fn::GetAtt:
          - AlbServerGroupShopNVHNMAEZGM
          - ServerGroupId
      Servers:
        - Port: 8080
          ServerId: i-unweighted
          ServerType: Ecs
          Weight: 0
        - Port: 8080
          ServerId: i-canary
          ServerType: Ecs
          Weight:
            Ref: CanaryWeight
  AlbServerGroupThumbnailsOGBFYMKELR:
    Type: ALIYUN::ALB::ServerGroup
    Properties:
      HealthCheckConfig:
        HealthCheckEnabled: false
      Protocol: HTTP
      Scheduler: Wrr
      ServerGroupName: thumbnails
      ServerGroupType: Fc
      VpcId: vpc-shop
  AlbServerGroupThumbnailsServersIUCFQOLMDC:
    Type: ALIYUN::ALB::BackendServerAttachment
    Properties:
      ServerGroupId:
        Fn::GetAtt:
          - AlbServerGroupThumbnailsOGBFYMKELR
          - ServerGroupId
      Servers:
        - ServerId: acs:fc:cn-hangzhou:1234567890:functions/thumbnails
          ServerType: Fc
  NlbServerGroupServerAttachmentAnyPortMPNLGQRUTQ:
    Type: ALIYUN::NLB::BackendServerAttachment
    Properties:
      ServerGroupId: sgp-games
      Servers:
        - Port: 0
          ServerId: i-unweighted
          ServerType: Ecs
  NlbServerGroupServerAttachmentDrainedDVIHUWFEGI:
    Type: ALIYUN::NLB::BackendServerAttachment
    Properties:
      ServerGroupId: sgp-mail
      Servers:
        - Port: 25
          ServerId: i-drained
          ServerType: Ecs
          Weight: 0
  SlbServerGroupAdminEABEGDFQDC:
    Type: ALIYUN::SLB::VServerGroup
    Properties:
      BackendServers:
        - Port: 8443
          ServerId: i-unweighted
          Type: ecs
          Weight: 100
        - Port: 8443
          ServerId: i-drained
          Type: ecs
          Weight: 0
      LoadBalancerId: lb-admin
      VServerGroupName: tf-server-group
  SlbServerGroupServerAttachmentSpareXIWBXJLJZS:
    Type: ALIYUN::SLB::BackendServerToVServerGroupAddition
    Properties:
      BackendServers:
        - Port: 8443
          ServerId: i-spare
          Type: ecs
          Weight: 100
      VServerGroupId:
        Fn::GetAtt:
          - SlbServerGroupAdminEABEGDFQDC
          - VServerGroupId
