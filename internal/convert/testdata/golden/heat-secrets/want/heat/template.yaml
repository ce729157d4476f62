heat_template_version: "2018-08-31"
description: Converted from Terraform by stackferry
parameters:
  JoinToken:
    type: string
    hidden: true
  RandomPasswordAdminResult:
    type: string
    description: What Terraform generates as random_password.admin.result, for {"length" = 20}
    hidden: true
resources:
  ComputeInstanceV2NodeLEMNELBZJB:
    type: OS::Nova::Server
    properties:
      admin_pass:
        get_param: RandomPasswordAdminResult
      flavor: m1.small
      image: debian-12
      name: node
      networks:
        - network: private
      user_data:
        str_replace:
          params:
            ${JoinToken}:
              get_param: JoinToken
          template: |
            #!/bin/sh
            join --token ${JoinToken}
      user_data_format: RAW
