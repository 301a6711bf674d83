environment         = "dev"
cidr_block          = "10.10.0.0/16"
partner_cidr_blocks = ["192.0.2.0/24"]
