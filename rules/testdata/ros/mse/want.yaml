ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  MseClusterNacosNIFVNSTSSC:
    Type: ALIYUN::MSE::Cluster
    Properties:
      AclEntryList:
        - "192.0.2.0/24"
      ClusterAliasName: nacos
      ClusterSpecification: MSE_SC_2_4_60_c
      ClusterType: Nacos-Ans
      ClusterVersion: NACOS_2_0_0
      ConnectionType: slb
      DiskType: alicloud-disk-ssd-multi-zone
      InstanceCount: 3
      MseVersion: mse_pro
      NetType: privatenet
      PrivateSlbSpecification: slb.s1.small
      PubNetworkFlow: "1"
      PubSlbSpecification: slb.s1.small
      RequestPars: "{}"
      VSwitchId: vsw-1
      VpcId:
        Fn::GetAtt:
          - MseClusterNacosVSwitchOSRYRYHPMI
          - VpcId
  MseClusterNacosVSwitchOSRYRYHPMI:
    Type: DATASOURCE::VPC::VSwitch
    Properties:
      VSwitchId: vsw-1
  MseClusterPrivateRCLWEKWPGG:
    Type: ALIYUN::MSE::Cluster
    Properties:
      ClusterSpecification: MSE_SC_1_2_60_c
      ClusterType: ZooKeeper
      ClusterVersion: ZooKeeper_3_8_0
      InstanceCount: 3
      NetType: privatenet
      PubNetworkFlow: "0"
